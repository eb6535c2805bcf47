/* The compiled engine: mypyc's C, and a way into it.
 *
 * mypyc would add a small library for each module, beside its source, where Python would prefer it
 * even to an edited source. Mapkit's finder calls `start` instead. */

#include <Python.h>

#ifdef _WIN32
/* These would need MinGW's runtime, which is not linked: see _compile_for_windows in compiler.py. */
#undef isinf
#undef isfinite
#undef isnan
#define isinf __builtin_isinf
#define isfinite __builtin_isfinite
#define isnan __builtin_isnan
#define snprintf(...) PyOS_snprintf(__VA_ARGS__)
#define printf(...) PySys_WriteStdout(__VA_ARGS__)
#define fprintf(stream, ...) PySys_WriteStderr(__VA_ARGS__)
#endif

#ifndef Py_GIL_DISABLED
/* A game reads lists so often that calling these took a twentieth of its time. */
__attribute__((always_inline)) PyObject *CPyList_GetItem(PyObject *, size_t);
__attribute__((always_inline)) PyObject *CPyList_GetItemBorrow(PyObject *, size_t);
#endif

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
