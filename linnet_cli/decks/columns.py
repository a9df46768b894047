"""Where `ListOptions` was first released."""

from linnet_cli.decks.options import ListOptions

__all__ = ["ListOptions"]
