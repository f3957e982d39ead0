"""How the kernel is compiled and cached, and the few operations on memory that Numba lacks."""

import warnings
from collections.abc import Callable
from hashlib import sha256
from importlib.resources import files
from typing import Any, TypeVar, cast

from llvmlite import ir
from numba import njit, types
from numba.core import cgutils
from numba.extending import intrinsic

from cardhall.games.four_color.encoder import PHASES, FourColorEncoder
from cardhall.games.four_color.rules.cards import BLOCKS
from cardhall.games.four_color.rules.config import HAND_SIZE

Function = TypeVar("Function", bound=Callable[..., Any])

# The kernel allocates nothing, so it can do without Numba's counting of references.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_LANES, _CACHE_LINE = 16, 64
_intrinsic: Callable[[Callable[..., Any]], Callable[..., None]] = intrinsic


def compiled(function: Function) -> Function:
    """For a function that other compiled functions call. Its code is cached within theirs."""
    return cast(Function, _for_widest_types(njit(**_OPTIONS)(function)))


def inlined(function: Function) -> Function:
    """The same, for a function of nearly every step that LLVM thinks too long to inline."""
    return cast(Function, _for_widest_types(njit(forceinline=True, **_OPTIONS)(function)))


def _for_widest_types(dispatcher: Any) -> Any:
    """Numba would compile anew for each width of integer, and each constant, that it is given."""
    specialise = dispatcher.get_call_template
    dispatcher.get_call_template = lambda args, kws: specialise(tuple(map(_widest, args)), kws)
    return dispatcher


def _widest(argument: types.Type) -> types.Type:
    is_signed = isinstance(argument, types.Integer) and argument.signed
    return types.int64 if is_signed else types.unliteral(argument)


def entry_point(function: Function) -> Function:
    """For a function that Python calls. It must take the tables: see `source_digest`."""
    dispatcher = njit(nogil=True, **_OPTIONS)(function)
    try:
        dispatcher.enable_caching()
    except RuntimeError:  # Neither the package's folder nor the user's cache can be written.
        warnings.warn(
            "Compiled code cannot be kept, so every start compiles it again. "
            "Set NUMBA_CACHE_DIR to a folder that can be written.",
            stacklevel=1,
        )
    return cast(Function, dispatcher)


def source_digest() -> str:
    """Of all that is compiled into the kernel.

    Numba checks a cached function against its own file alone, and not against those that it calls.
    But it does check the types of the arguments, so the tables have a field that is named by this.
    """
    sources = sorted(
        each.read_bytes() for each in files(__package__).iterdir() if each.name.endswith(".py")
    )
    constants = BLOCKS, HAND_SIZE, PHASES, FourColorEncoder.actions
    return sha256(repr((sources, constants)).encode()).hexdigest()[:16]


@_intrinsic
def copy_record(typing: Any, target: Any, source: Any) -> Any:
    """Numba's own assignment of a record moves it byte by byte."""

    def generate(context: Any, builder: Any, signature: Any, records: Any) -> None:
        cgutils.raw_memcpy(builder, *records, cgutils.intp_t(target.size), 1)

    return (types.void(target, source), generate) if target == source else None


@_intrinsic
def clear_record(typing: Any, record: Any) -> Any:
    """Sets every field to zero."""

    def generate(context: Any, builder: Any, signature: Any, records: Any) -> None:
        cgutils.memset(builder, records[0], cgutils.intp_t(record.size), 0)

    return types.void(record), generate


@_intrinsic
def widen_into(typing: Any, target: Any, field: Any) -> Any:
    """Copies a record's array of `int8` to the start of an array of `int16`, by vectors.

    LLVM unrolls so short a loop before it could vectorise it, and that takes five times as long.
    """
    narrow, wide = (ir.VectorType(ir.IntType(bits), _LANES) for bits in (8, 16))
    last = field.nitems - _LANES  # The last vector overlaps the one before.

    def generate(context: Any, builder: Any, signature: Any, arrays: Any) -> None:
        numbers = context.make_array(target)(context, builder, arrays[0]).data
        counts = context.make_array(field)(context, builder, arrays[1]).data
        for at in (*range(0, last, _LANES), last):
            source = cgutils.pointer_add(builder, counts, at, narrow.as_pointer())
            place = cgutils.pointer_add(builder, numbers, 2 * at, wide.as_pointer())
            builder.store(builder.sext(builder.load(source, align=1), wide), place, align=2)

    fits = (target.dtype, target.layout, field.dtype) == (types.int16, "C", types.int8)
    return (types.void(target, field), generate) if fits and last >= 0 else None


@_intrinsic
def prefetch_record(typing: Any, record: Any) -> Any:
    """Starts to bring a record into the processor's cache."""

    def generate(context: Any, builder: Any, signature: Any, records: Any) -> None:
        hints = [cgutils.int32_t(each) for each in (1, 3, 1)]  # To write, to keep near, as data.
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, *(each.type for each in hints)])
        prefetch = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        for at in range(0, record.size, _CACHE_LINE):
            line = cgutils.pointer_add(builder, records[0], at, cgutils.voidptr_t)
            builder.call(prefetch, [line, *hints])

    return types.void(record), generate
