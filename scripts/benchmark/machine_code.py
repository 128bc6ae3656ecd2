"""Reads the GPU code that is embedded in a module."""

import re
import struct
from collections.abc import Iterator
from pathlib import Path

AMDGPU, CUDA = 224, 190
SYMBOL_TABLE, FUNCTION = 2, 2


def functions_of(elf: bytes) -> Iterator[tuple[str, bytes]]:
    (table,) = struct.unpack_from("<Q", elf, 0x28)
    (count,) = struct.unpack_from("<H", elf, 0x3C)
    sections = [struct.unpack_from("<4xI8xQQQI", elf, table + 64 * i) for i in range(count)]
    for kind, _, start, length, names in sections:
        if kind != SYMBOL_TABLE:
            continue
        for name, info, section, value, size in struct.iter_unpack("<IBxHQQ", elf[start : start + length]):
            if info & 15 == FUNCTION and size > 0:
                text = sections[names][2] + name
                code = sections[section][2] + value - sections[section][1]
                yield elf[text : elf.index(0, text)].decode(), elf[code : code + size]


def kernels_of(modules: list[Path]) -> dict[str, set[bytes]]:
    """The machine code of each kernel, by its mangled name. Several modules may have one."""
    kernels: dict[str, set[bytes]] = {}
    for content in map(Path.read_bytes, modules):
        for header in re.finditer(rb"\x7fELF.{14}(..)", content, re.DOTALL):
            if int.from_bytes(header[1], "little") in (AMDGPU, CUDA):
                for name, code in functions_of(content[header.start() :]):
                    if name.startswith("_Z"):
                        kernels.setdefault(name, set()).add(code)
    return kernels
