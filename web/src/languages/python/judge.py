"""Runs one program after another in the same interpreter, each as if it were the first."""

import atexit
import builtins
import functools
import gc
import io
import os
import sys
import threading
import types
from collections.abc import Callable, Sequence
from contextlib import suppress

Names = dict[str, object]
Fail = Callable[[str, str, int | None], None]  # takes a code that worker.ts knows, Python's own text, and a line

PROGRAM = "main.py"
INPUT = "/tmp/input.txt"
DEFAULT_DEPTH, MAX_DEPTH = 1000, 1_000_000

real_import = builtins.__import__
real_set_depth = sys.setrecursionlimit
real_stdout = os.dup(1)
saved_modules: dict[types.ModuleType, Names] = {}
writers: list[io.IOBase] = []


def open_file(
    file: int | str | os.PathLike[str],
    mode: str = "r",
    buffering: int = -1,
    encoding: str | None = None,
    errors: str | None = None,
    newline: str | None = None,
    closefd: bool = True,
    opener: object = None,
) -> io.IOBase:
    """Every file that is read holds the input. Only what is written to standard output is kept."""
    if "r" in mode:
        target = file if isinstance(file, int) else INPUT
    else:
        target = 1 if file in (1, "/dev/stdout") else os.devnull
    stream = io.open(target, mode, buffering, encoding, errors, newline, closefd=isinstance(target, str))
    if target == 1:
        writers.append(stream)
    return stream


def import_and_remember(
    name: str, globals: Names | None = None, locals: Names | None = None, fromlist: Sequence[str] = (), level: int = 0
) -> types.ModuleType:
    """Importing is slow, so modules stay loaded, and what a program assigns to them is undone."""
    module = real_import(name, globals, locals, fromlist, level)
    by_program = globals and globals.get("__name__") == "__main__"
    if by_program and type(module) is types.ModuleType and module not in saved_modules:
        saved_modules[module] = vars(module).copy()
    return module


def restore_modules() -> None:
    for module, saved in saved_modules.items():
        names = module.__dict__
        names.update(saved)
        for added in names.keys() - saved.keys():
            if not isinstance(names[added], types.ModuleType):
                del names[added]


def run_thread(thread: threading.Thread) -> None:
    """There are no threads here. Programs start one only for its larger stack."""
    with suppress(SystemExit):
        thread.run()


def connect_streams(text: str) -> None:
    # A real file, so that os.read and os.fstat work on it too.
    with io.open(INPUT, "w") as file:
        file.write(text)
    os.dup2(real_stdout, 1)
    descriptor = os.open(INPUT, os.O_RDONLY)
    if descriptor != 0:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    sys.stdin = sys.__stdin__ = open_file(0)
    sys.stdout = sys.__stdout__ = open_file(1, "w")


def flush_streams() -> None:
    for stream in [sys.stdout, *writers]:
        with suppress(Exception):
            stream.flush()
    writers.clear()


def unwind(error: BaseException) -> int | None:
    """Frees the traceback and returns the program's innermost line in it.

    Left to itself, a long traceback is freed by a recursion that overflows the browser's stack.
    """
    entries, line = [], None
    entry, error.__traceback__ = error.__traceback__, None
    while entry:
        if entry.tb_frame.f_code.co_filename == PROGRAM:
            line = entry.tb_lineno
        entries.append(entry)
        entry = entry.tb_next
    while entries:
        entries.pop().tb_next = None
    return line


@functools.lru_cache(maxsize=2)  # a learner's program and the reference take turns
def compiled(source: str) -> types.CodeType:
    return compile(source.removeprefix("\ufeff"), PROGRAM, "exec")


def describe(error: BaseException, message: str) -> str:
    return f"{type(error).__name__}: {message}".removesuffix(": ")


def check_syntax(source: str, fail: Fail) -> None:
    try:
        compiled(source)
    except SyntaxError as error:
        fail("notCompiled", describe(error, error.msg), error.lineno)
    except Exception as error:  # such as nesting too deep for the parser
        fail("notCompiled", describe(error, str(error)), None)


def classify(error: BaseException) -> tuple[str, str]:
    """Returns the code and the text of an uncaught exception."""
    if isinstance(error, ModuleNotFoundError) and error.name in sys.stdlib_module_names:
        return "unsupported", error.name
    text = describe(error, str(error))
    if isinstance(error, RecursionError):
        return "stack", text
    if isinstance(error, MemoryError):
        return "memory", text
    return "error", text


def execute(source: str, names: Names, fail: Fail) -> None:
    try:
        try:
            exec(compiled(source), names)
        except SystemExit as leaving:
            unwind(leaving)
            if leaving.code not in (None, 0):
                # Given anything but a number, Python prints it and exits with 1.
                fail("exit", str(int(leaving.code)) if isinstance(leaving.code, int) else "1", None)
        atexit._run_exitfuncs()
    except BaseException as error:
        if isinstance(error, MemoryError):
            names.clear()
        line = unwind(error)
        fail(*classify(error), line)


def run(source: str, text: str, fail: Fail) -> None:
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = PROGRAM
    connect_streams(text)
    execute(source, vars(main), fail)
    real_set_depth(DEFAULT_DEPTH)
    flush_streams()
    restore_modules()
    atexit._clear()
    vars(main).clear()
    gc.enable()
    gc.collect()


builtins.open = open_file
builtins.__import__ = import_and_remember
builtins.exit = builtins.quit = os._exit = sys.exit
sys.argv = [PROGRAM]
sys.setrecursionlimit = lambda depth: real_set_depth(min(depth, MAX_DEPTH))
threading.Thread.start = run_thread
threading.Thread.join = lambda thread, timeout=None: None
threading.stack_size = lambda size=0: 0
saved_modules.update({module: vars(module).copy() for module in (builtins, sys)})
atexit._clear()
# The collection after each run then looks only at what programs have made.
gc.freeze()
