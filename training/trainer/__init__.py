"""Trains the Hex network on the shards that self-play writes."""
