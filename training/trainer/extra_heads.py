"""Heads that only training has. What they are asked to predict teaches the trunk more from each game."""

import torch
from torch import Tensor, nn
from torch.nn import functional

HIDDEN_UNITS = 32
# The weights of the losses for the connection, the reply and the moves' values, beside the policy's 1.
# At four times these, new heads set a trained trunk back.
CONNECTION_WEIGHT = 1.0
REPLY_WEIGHT = 0.0375
MOVE_VALUE_WEIGHT = 0.75
# About the log-odds that a cell is in the winning chain.
CONNECTION_BIAS = -2.0


class ExtraHeads(nn.Module):
    """The hidden layer spares the narrow trunk from giving up channels to the outputs."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.hidden = nn.Linear(channels, HIDDEN_UNITS)
        self.output = nn.Linear(HIDDEN_UNITS, 4)
        # New heads send no gradient into a trained trunk until they have learned something.
        nn.init.zeros_(self.output.weight)
        nn.init.zeros_(self.output.bias)
        nn.init.constant_(self.output.bias[:2], CONNECTION_BIAS)

    def forward(self, trunk: Tensor) -> Tensor:
        """Four logits for each cell.

        They say whether it is in the mover's chain if the mover wins, and in the opponent's if not; whether
        the opponent replies there; and how much better than the position's value a move there is.
        """
        cells = trunk.permute(0, 2, 3, 1).flatten(1, 2).float()
        return self.output(self.hidden(cells).relu())


def extra_loss(outputs: Tensor, raw_value: Tensor, targets: Tensor, is_empty: Tensor) -> Tensor:
    """`selfplay/src/shard.rs` describes the targets. A record that lacks one adds nothing for it."""
    own_chain, their_chain, reply_logits, advantages = outputs.unbind(2)
    connection, reply, move_values, visits = targets.float().unbind(2)

    winner = connection.sum(1, keepdim=True).sign()
    chain_logits = torch.where(winner > 0, own_chain, their_chain)
    chain_errors = functional.binary_cross_entropy_with_logits(
        chain_logits, connection.abs(), reduction="none"
    )
    connection_loss = (chain_errors * winner.abs()).mean()

    reply_loss = functional.cross_entropy(reply_logits.masked_fill(~is_empty, -1e4), shares_of(reply))

    move_logits = 2 * (raw_value.detach()[:, None] + advantages)
    move_chances = (move_values / 127 + 1) / 2
    move_errors = functional.binary_cross_entropy_with_logits(move_logits, move_chances, reduction="none")
    move_value_loss = (move_errors * shares_of(visits.sqrt())).sum(1).mean()

    return (
        CONNECTION_WEIGHT * connection_loss + REPLY_WEIGHT * reply_loss + MOVE_VALUE_WEIGHT * move_value_loss
    )


def shares_of(counts: Tensor) -> Tensor:
    return counts / counts.sum(1, keepdim=True).clamp(min=1)
