"""A window from which a file can be dragged, as from a file manager."""

import sys
from pathlib import Path

import gi

gi.require_version("Gdk", "3.0")
gi.require_version("Gtk", "3.0")

from gi.repository import Gdk, Gtk  # noqa: E402 - the versions must be chosen first


def main(path: Path) -> None:
    """Offer the file until the process is ended."""

    def give(_widget: Gtk.Widget, _context: Gdk.DragContext, data: Gtk.SelectionData, _info: int, _time: int) -> None:
        data.set_uris([path.as_uri()])

    source = Gtk.Button(label=path.name)
    source.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
    source.drag_source_add_uri_targets()
    source.connect("drag-data-get", give)
    window = Gtk.Window(title="Drag source", default_width=200, default_height=200)
    window.add(source)
    window.show_all()
    Gtk.main()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
