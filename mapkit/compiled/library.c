/* The compiled engine: mypyc's C, and a way into it.
 *
 * mypyc would add a small library for each module, beside its source, where Python would prefer it
 * even to an edited source. Mapkit's finder calls `start` instead. */

#include <Python.h>

#define PyInit_mapkit_engine__mypyc create_library
#include "__native_mapkit_engine.c"
#undef PyInit_mapkit_engine__mypyc

static PyObject *start(PyObject *library, PyObject *capsule) {
    PyObject *(*create)(void) = PyCapsule_GetPointer(capsule, PyCapsule_GetName(capsule));
    return create ? create() : NULL;
}

static PyMethodDef functions[] = {{"start", start, METH_O, NULL}, {NULL}};

PyMODINIT_FUNC PyInit_mapkit_engine__mypyc(void) {
    PyObject *library = create_library();
    if (library && PyModule_AddFunctions(library, functions) < 0) {
        Py_CLEAR(library);
    }
    return library;
}
