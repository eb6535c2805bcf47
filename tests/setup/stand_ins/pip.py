"""Links the project as an editable install does, with no package index."""

import os
import sys
import sysconfig
import time
from pathlib import Path

if __name__ == "__main__":
    assert sys.argv[-2:] == ["--editable", ".[compile,test]"]
    log = Path(os.environ["STAND_IN_LOG"])
    with log.open("a") as lines:
        lines.write("pip\n")
    print("Collecting things", flush=True)
    while log.with_name("hold").exists():
        time.sleep(0.02)
    if log.with_name("offline").exists():
        sys.exit("No route to the index")
    Path(sysconfig.get_path("purelib"), "_project.pth").write_bytes(os.fsencode(Path.cwd()))
