"""The form in which a rule of one's own is built as a sentence.

After each edit the rule is laid out anew, line by line, in `form`, `conditions`, `outcomes` and
`places`. They write on a `Draft`, whose `Lines` keep every widget that is still needed.
"""
