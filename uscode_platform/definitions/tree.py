"""Navigation between the provisions of a title."""

from collections import defaultdict
from collections.abc import Iterator

import polars as pl

from uscode_platform.uslm.outline import Provision


class ProvisionTree:
    """The provisions of one title in document order, indexed by identifier and by parent."""

    def __init__(self, provisions: pl.DataFrame) -> None:
        self._provisions = list(map(Provision._make, provisions.select(Provision._fields).iter_rows()))
        self._indexes = {provision.provision_id: index for index, provision in enumerate(self._provisions)}
        self._children: defaultdict[str, list[Provision]] = defaultdict(list)
        for provision in self._provisions:
            self._children[provision.parent_id].append(provision)

    def __getitem__(self, provision_id: str) -> Provision:
        return self._provisions[self._indexes[provision_id]]

    def __contains__(self, provision_id: str) -> bool:
        return provision_id in self._indexes

    def get_parent(self, provision: Provision) -> Provision | None:
        """Return the parent of `provision`, or None if it is a section."""
        return self[provision.parent_id] if provision.depth else None

    def get_children(self, parent_id: str) -> list[Provision]:
        """Return the children of the provision `parent_id`, or the sections directly in the level `parent_id`."""
        return self._children.get(parent_id, [])

    def iterate_lineage(self, provision: Provision) -> Iterator[Provision]:
        """Yield `provision` and then its ancestors, ending with the section."""
        yield provision
        while provision.depth:
            provision = self[provision.parent_id]
            yield provision

    def get_subtree(self, provision: Provision) -> list[Provision]:
        """Return `provision` and its descendants, in document order."""
        last = provision
        while children := self.get_children(last.provision_id):
            last = children[-1]
        return self.get_range(provision.provision_id, last.provision_id)

    def get_range(self, first_id: str, last_id: str) -> list[Provision]:
        """Return the provisions from `first_id` to `last_id`, inclusive."""
        return self._provisions[self._indexes[first_id] : self._indexes[last_id] + 1]

    def get_chapeau(self, provision: Provision) -> str:
        """Return the part of the parent's text that precedes `provision`."""
        return self[provision.parent_id].text[: provision.parent_offset] if provision.depth else ""
