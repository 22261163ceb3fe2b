"""The replay page: one self-contained HTML file."""

from turnlog.replays.page.building import replay_page

__all__ = ["replay_page"]
