"""A layout of the whole citation network: sections in a circle for each chapter, and chapters in one for each title."""

import math
from collections import defaultdict
from dataclasses import dataclass

import polars as pl

from uscode_platform.core.identifiers import format_citation
from uscode_platform.purposes.tables import PURPOSE_NAMES
from uscode_platform.query.browsing.table_of_contents import TableOfContents
from uscode_platform.query.provisions import ContentsEntry

type Point = tuple[float, float]

_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_CHAPTER_MARGIN = 0.6
_TITLE_MARGIN = 3.0


@dataclass(frozen=True)
class Region:
    """The circle of a title or chapter."""

    id: str
    cite: str
    heading: str
    x: float
    y: float
    radius: float


@dataclass(frozen=True)
class NetworkLayout:
    """Every section and arc, in columns. `sources` and `targets` hold indexes into `ids`."""

    radius: float
    titles: list[Region]
    chapters: list[Region]
    ids: list[str]
    cites: list[str]
    headings: list[str]
    x: list[float]
    y: list[float]
    sources: list[int]
    targets: list[int]
    purposes: list[str]
    weights: list[list[int]]
    """`weights[p][a]` is the number of citations of arc `a` that have purpose `purposes[p]`."""


def compute_network_layout(contents: TableOfContents, arcs: pl.DataFrame) -> NetworkLayout:
    """Position every section of `contents`, and join them by `arcs`, which has a weight column for each purpose."""
    chapter_groups = [_group_by_chapter(contents.get_sections(title)) for title in contents.titles.values()]
    chapter_packings = [
        pack_circles([_compute_radius(len(sections)) + _CHAPTER_MARGIN for sections in groups.values()])
        for groups in chapter_groups
    ]
    title_centers, total_radius = pack_circles([radius + _TITLE_MARGIN for _, radius in chapter_packings])
    titles, chapters, points = [], [], {}
    for title, groups, (chapter_offsets, title_radius), (title_x, title_y) in zip(
        contents.titles.values(), chapter_groups, chapter_packings, title_centers, strict=True
    ):
        titles.append(_create_region(title, title_x, title_y, title_radius))
        for (chapter_id, sections), (dx, dy) in zip(groups.items(), chapter_offsets, strict=True):
            x, y = title_x + dx, title_y + dy
            if chapter_id:
                chapters.append(_create_region(contents.entries[chapter_id], x, y, _compute_radius(len(sections))))
            for index, section in enumerate(sections):  # A Fermat spiral at the golden angle fills a circle evenly.
                distance, angle = math.sqrt(index + 0.5), index * _GOLDEN_ANGLE
                points[section.id] = (x + distance * math.cos(angle), y + distance * math.sin(angle))
    indexes = {section_id: index for index, section_id in enumerate(points)}
    return NetworkLayout(
        radius=total_radius,
        titles=titles,
        chapters=chapters,
        ids=list(points),
        cites=[format_citation(section_id) for section_id in points],
        headings=[contents.entries[section_id].heading for section_id in points],
        x=[round(x, 2) for x, _ in points.values()],
        y=[round(y, 2) for _, y in points.values()],
        sources=[indexes[section_id] for section_id in arcs["source_id"]],
        targets=[indexes[section_id] for section_id in arcs["target_id"]],
        purposes=list(PURPOSE_NAMES),
        weights=[arcs[purpose].to_list() for purpose in PURPOSE_NAMES],
    )


def pack_circles(radii: list[float]) -> tuple[list[Point], float]:
    """Pack circles of `radii` in rings around the largest. Return their centers and the enclosing radius."""
    centers = [(0.0, 0.0)] * len(radii)
    order = sorted(range(len(radii)), key=lambda index: -radii[index])
    outer_radius = radii[order[0]] if order else 0.0
    inner_radius, angle = outer_radius, math.tau
    for index in order[1:]:
        radius = radii[index]
        # Each circle occupies its own sector of a ring. Start a new ring when this one is full.
        if angle + 2 * math.asin(radius / (inner_radius + radius)) > math.tau:
            inner_radius, outer_radius, angle = outer_radius, outer_radius + 2 * radius, 0.0
        distance = inner_radius + radius
        half_angle = math.asin(radius / distance)
        centers[index] = (distance * math.cos(angle + half_angle), distance * math.sin(angle + half_angle))
        angle += 2 * half_angle
    return centers, outer_radius


def _create_region(entry: ContentsEntry, x: float, y: float, radius: float) -> Region:
    return Region(entry.id, format_citation(entry.id), entry.heading, round(x, 2), round(y, 2), round(radius, 2))


def _group_by_chapter(sections: list[ContentsEntry]) -> dict[str | None, list[ContentsEntry]]:
    groups = defaultdict(list)
    for section in sections:
        groups[section.chapter_id].append(section)
    return groups


def _compute_radius(section_count: int) -> float:
    return math.sqrt(section_count) + 0.7
