"""The networks, and the files from which `src/network.rs` reads them."""

import struct
from itertools import pairwise
from pathlib import Path
from typing import TypeAlias

import torch
from torch import Tensor, nn

# Each convolution's kernel, stride, padding and channels out. They leave nine pixels.
Layers: TypeAlias = list[tuple[int, int, int, int]]
CELL = [(5, 2, 2, 32), (3, 2, 1, 48), (3, 1, 1, 64), (3, 2, 1, 96), (3, 1, 1, 96), (3, 2, 1, 96)]
# A close-up has its digit in the middle, so this one spends nothing on the margins.
HAND = [(5, 2, 0, 32), (3, 1, 0, 48), (3, 2, 1, 64), (3, 1, 1, 96), (3, 2, 1, 96), (2, 1, 0, 160)]
# Ten for no digit and the digits, three for the flags, and three for where the digit is.
OUTPUTS = 16
WRITTEN, TURNED, CAGED = 10, 11, 12
BOX = slice(13, 16)
# What the outputs of the box are multiples of: two of a cell, and one of a logarithm.
BOX_UNITS = (0.1, 0.1, 0.25)


def build(layers: Layers) -> nn.Sequential:
    parts: list[nn.Module] = []
    channels = 1
    for kernel, stride, padding, out in layers:
        convolution = nn.Conv2d(channels, out, kernel, stride, padding, bias=False)
        parts += [convolution, nn.BatchNorm2d(out), nn.ReLU(inplace=True)]
        channels = out
    return nn.Sequential(*parts, nn.Conv2d(channels, OUTPUTS, 3), nn.Flatten())


def load(path: Path) -> nn.Sequential:
    """The network of a file, whose normalisations are already part of its convolutions."""
    parts: list[nn.Module] = []
    with path.open("rb") as file:

        def take(count: int, kind: torch.dtype) -> Tensor:
            return torch.frombuffer(bytearray(file.read(count * kind.itemsize)), dtype=kind)

        while shape := file.read(5):
            kernel, stride, padding, channels, out = shape
            layer = nn.Conv2d(channels, out, kernel, stride, padding)
            scales = take(out, torch.float32)
            layer.bias = nn.Parameter(take(out, torch.float32))
            weights = take(layer.weight.numel(), torch.int8).view(kernel, kernel, channels, out)
            layer.weight = nn.Parameter((weights * scales).permute(3, 2, 0, 1).contiguous())
            parts += [layer, nn.ReLU(inplace=True)]
    return nn.Sequential(*parts[:-1], nn.Flatten())


def standardised(tiles: Tensor) -> Tensor:
    """Tiles of bytes as the network takes them, whatever their light and contrast."""
    values = tiles.float()[:, None]
    centred = values - values.mean((2, 3), keepdim=True)
    return centred / (centred.square().mean((2, 3), keepdim=True).sqrt() + 3)


def save(network: nn.Sequential, path: Path) -> None:
    """For each layer: five bytes of shape, each channel's scale and bias, and 8-bit weights."""
    with path.open("wb") as file:
        for layer, after in pairwise(network.eval()):
            if not isinstance(layer, nn.Conv2d):
                continue
            if isinstance(after, nn.BatchNorm2d):
                layer = nn.utils.fuse_conv_bn_eval(layer, after)
            assert layer.bias is not None
            weights = layer.weight.detach().permute(2, 3, 1, 0)
            scales = weights.abs().amax((0, 1, 2)).clamp(min=1e-9) / 127
            kernel, _, channels, out = weights.shape
            file.write(struct.pack("5B", kernel, layer.stride[0], layer.padding[0], channels, out))
            file.write(scales.numpy().astype("<f4").tobytes())
            file.write(layer.bias.detach().numpy().astype("<f4").tobytes())
            file.write((weights / scales).round().to(torch.int8).numpy().tobytes())
