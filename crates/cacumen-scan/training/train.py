"""Trains the networks that read a cell. README.md says what that needs."""

import argparse
from dataclasses import dataclass
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import network
from glyphs import Glyphs
from samples import Mix, sample

SEED = 2027
BATCH = 128
# A round trains on this many cells of the pool, after replacing this many of its oldest.
ROUND = 51_200
FRESH = 28_000
POOL = 140_000


@dataclass
class Stage:
    file: str
    layers: network.Layers | None  # None goes on from the file.
    mix: Mix
    rounds: int
    highest_rate: float


STAGES = [
    Stage("cell.bin", network.CELL, Mix(0.15, 0.68, 0.62), 56, 4e-3),
    Stage("cell.bin", None, Mix(0.15, 0.68, 0.75), 19, 2.5e-4),
    Stage("hand.bin", network.HAND, Mix(0, 1, 1), 90, 3e-3),
]


def make(glyphs: Glyphs, mix: Mix, count: int, rng: Random) -> tuple[Tensor, Tensor]:
    """Tiles, and for each its digit, its three flags, its number in MNIST and its box."""
    made = [sample(glyphs, mix, rng) for _ in range(count)]
    labels = [(s.digit, s.is_written, s.is_turned, s.is_caged, s.mnist, *s.box) for s in made]
    return torch.from_numpy(np.stack([s.pixels for s in made])), torch.tensor(labels)


def run(model: nn.Sequential, tiles: Tensor) -> Tensor:
    inputs = network.standardised(tiles).contiguous(memory_format=torch.channels_last)
    with torch.autocast("cpu", torch.bfloat16):
        outputs: Tensor = model(inputs)
    return outputs.float()


def losses(outputs: Tensor, labels: Tensor) -> Tensor:
    digit, written, turned, caged = labels[:, :4].long().T

    def flag(output: int, truth: Tensor) -> Tensor:
        return functional.binary_cross_entropy_with_logits(
            outputs[:, output], truth.float(), reduction="none"
        )

    reading = functional.cross_entropy(outputs[:, :10], digit, reduction="none")
    style = flag(network.WRITTEN, written) * (digit > 0)
    box = labels[:, 5:] / torch.tensor(network.BOX_UNITS)
    miss = functional.smooth_l1_loss(outputs[:, network.BOX], box, reduction="none").mean(1)
    others = flag(network.TURNED, turned) + flag(network.CAGED, caged)
    return (reading + 0.3 * style + 0.15 * miss * (digit > 0)) * (1 - turned) + 0.25 * others


def report(model: nn.Sequential, tiles: Tensor, labels: Tensor) -> str:
    with torch.no_grad():
        outputs = torch.cat([run(model.eval(), part) for part in tiles.split(BATCH)])
    digit, written, turned, _, number = labels[:, :5].T
    is_right = (outputs[:, :10].argmax(1) == digit).float()
    kinds = {"blank": digit == 0, "printed": (digit > 0) & (written == 0), "written": written == 1}
    kinds["MNIST from close"] = number >= 0
    results = {name: is_right[kind & (turned == 0)] for name, kind in kinds.items()}
    return ", ".join(f"{name} {right.mean():.2%}" for name, right in results.items() if len(right))


def train(fonts: Path, mnist: Path, folder: Path, order: int) -> None:
    stage = STAGES[order]
    weights = folder / stage.file
    rng = Random(SEED + order)
    torch.manual_seed(SEED)
    glyphs = Glyphs(fonts, f"{mnist}/train", is_refining=order > 0)
    unseen = make(Glyphs(fonts, f"{mnist}/t10k"), stage.mix, 6_000, rng)
    model = network.build(stage.layers) if stage.layers else network.load(weights)
    model.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    steps = stage.rounds * ROUND // BATCH
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, stage.highest_rate, steps, pct_start=0.1, anneal_strategy="linear"
    )
    tiles, labels = make(glyphs, stage.mix, 2 * FRESH, rng)
    hardness = torch.ones(len(tiles))
    for number in range(stage.rounds):
        new_tiles, new_labels = make(glyphs, stage.mix, FRESH, rng)
        tiles = torch.cat([tiles, new_tiles])[-POOL:]
        labels = torch.cat([labels, new_labels])[-POOL:]
        hardness = torch.cat([hardness, torch.ones(FRESH)])[-POOL:]
        model.train()
        # Most cells are soon easy, so those that were last misread are drawn more often.
        for _ in range(4):
            for chosen in torch.multinomial(hardness, ROUND // 4).split(BATCH):
                outputs = run(model, tiles[chosen])
                loss = losses(outputs, labels[chosen])
                optimiser.zero_grad()
                loss.mean().backward()
                optimiser.step()
                schedule.step()
                hardness[chosen] = (loss.detach() * 4).clamp(0.05, 1)
                misread = labels[chosen][outputs[:, :10].argmax(1) != labels[chosen, 0]]
                for digit, mnist_number in misread[misread[:, 4] >= 0][:, [0, 4]].long().tolist():
                    glyphs.misread[digit].append(mnist_number)
        print(f"round {number + 1}: {report(model, *unseen)}", flush=True)
        network.save(model, weights)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fonts", type=Path, required=True, help="node_modules/@fontsource")
    parser.add_argument("--mnist", type=Path, required=True, help="the folder of its four files")
    parser.add_argument("--stage", type=int, required=True, choices=range(1, len(STAGES) + 1))
    parser.add_argument("--out", type=Path, default=Path(__file__).parent / "../weights")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    train(arguments.fonts, arguments.mnist, arguments.out, arguments.stage - 1)


if __name__ == "__main__":
    main()
