"""matplotlib plots of distributions, dendrograms and agreement curves, and their encoding as data URIs."""

import base64
import io
import itertools
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Literal

import numpy as np

from uscode_platform.network.clustering.agreement import compute_agreement_curve
from uscode_platform.network.clustering.dendrogram import Dendrogram

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_COLORS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")  # The colorblind-safe Okabe–Ito palette.
_GRAY = "#777777"
_DISTANCE_LABELS = {
    "default": "Cosine distance",
    "terms": "Euclidean distance of term counts",
    "citations": "Jaccard distance of cited sections",
    "sinks": "Jaccard distance of sinks",
}
_MAX_LABEL_LENGTH = 48
_LEAF_HEIGHT_INCHES = 0.155


def plot_degree_distributions(distributions: Mapping[str, Mapping[int, int]]) -> Figure:
    """Draw a log-log panel for each of `distributions`, which maps an axis label to section counts by degree."""
    figure = _create_figure(7, 3)
    panels = figure.subplots(1, len(distributions), sharey=True, squeeze=False)[0]
    for axes, color, (label, counts) in zip(panels, _COLORS, distributions.items(), strict=False):
        axes.scatter(list(counts), list(counts.values()), s=9, color=color, linewidths=0)
        axes.set(xlim=(0.8, max(10, *counts, 0) * 1.3), xscale="log", xlabel=label)
    max_count = max((count for counts in distributions.values() for count in counts.values()), default=0)
    panels[0].set(ylim=(0.7, max(10, max_count) * 1.5), yscale="log", ylabel="Sections")
    return _apply_style(figure)


def plot_bars(values: Mapping[str, int], axis_label: str) -> Figure:
    """Draw a horizontal bar for each of `values`, from top to bottom."""
    figure = _create_figure(7, 0.7 + 0.27 * len(values))
    axes = figure.subplots()
    axes.bar_label(axes.barh(list(values), list(values.values()), color=_COLORS[0]), fmt="{:,.0f}", padding=3, size=9)
    axes.set(xlabel=axis_label, xmargin=0.1)
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.invert_yaxis()
    return _apply_style(figure)


def plot_dendrogram(dendrogram: Dendrogram, method: str, labels: Sequence[str], colored_cluster_count: int) -> Figure:
    """Draw `dendrogram` truncated to one leaf for each of `labels`, with `colored_cluster_count` colored subtrees."""
    from matplotlib.collections import LineCollection

    is_visible = dendrogram.splits <= len(labels)
    splits, heights = dendrogram.splits[is_visible], dendrogram.heights[is_visible]
    # Euclidean distances span four orders of magnitude, so on a linear axis all but the top merges would overlap.
    is_logarithmic = method == "terms" and bool(np.any(heights[1:] > 0))
    x_min = heights[heights > 0].min() / 1.5 if is_logarithmic else 0.0
    leaf_clusters = np.cumsum(splits <= colored_cluster_count)
    # A subtree spans consecutive leaves. Its first and last leaf each store the other's index and the root's position.
    opposite_leaves = list(range(len(labels)))
    root_positions = [(x_min, float(leaf)) for leaf in opposite_leaves]
    lines, colors = [], []
    for boundary in np.argsort(-splits)[:-1]:
        (left_x, left_y), (right_x, right_y) = root_positions[boundary - 1], root_positions[boundary]
        merge_x = max(heights[boundary], x_min)
        lines.append([(left_x, left_y), (merge_x, left_y), (merge_x, right_y), (right_x, right_y)])
        is_within_cluster = splits[boundary] > colored_cluster_count
        colors.append(_COLORS[(leaf_clusters[boundary] - 1) % len(_COLORS)] if is_within_cluster else _GRAY)
        first_leaf, last_leaf = opposite_leaves[boundary - 1], opposite_leaves[boundary]
        opposite_leaves[first_leaf], opposite_leaves[last_leaf] = last_leaf, first_leaf
        root_positions[first_leaf] = root_positions[last_leaf] = (merge_x, (left_y + right_y) / 2)

    figure_height = 0.55 + _LEAF_HEIGHT_INCHES * len(labels)
    figure = _create_figure(6, figure_height, layout=None)
    axes = figure.add_axes((0.54, 0.05 / figure_height, 0.43, 1 - 0.55 / figure_height))
    axes.add_collection(LineCollection(lines, colors=colors, linewidths=1.1))
    x_max = heights[1:].max(initial=0) or 1
    axes.set(xlim=(x_min, x_max * 1.04), ylim=(len(labels) - 0.5, -0.5), xscale="log" if is_logarithmic else "linear")
    axes.set(xlabel=_DISTANCE_LABELS[method], yticks=[])
    axes.xaxis.set(ticks_position="top", label_position="top")
    transform = axes.get_yaxis_transform()
    for leaf, label in enumerate(labels):
        text = label if len(label) <= _MAX_LABEL_LENGTH else label[: _MAX_LABEL_LENGTH - 1] + "…"
        axes.text(-0.015, leaf, text, size=8, ha="right", va="center", transform=transform, parse_math=False)
    _apply_style(figure)
    axes.spines[["left", "bottom"]].set_visible(False)
    axes.spines["top"].set_visible(True)
    return figure


def plot_agreement_curves(dendrograms: Mapping[str, Dendrogram]) -> Figure:
    """Draw the Fowlkes–Mallows curve and its chance level for each pair of the four `dendrograms`."""
    figure = _create_figure(10.5, 5)
    panels = figure.subplots(2, 3, sharex=True, sharey=True).ravel()
    for axes, (first, second) in zip(panels, itertools.combinations(dendrograms, 2), strict=True):
        curve = compute_agreement_curve(dendrograms[first], dendrograms[second])
        axes.plot(curve.cluster_counts, curve.fowlkes_mallows, color=_COLORS[0], label="index")
        axes.plot(curve.cluster_counts, curve.chance, color=_COLORS[1], linestyle="--", linewidth=1.1, label="chance")
        axes.set_title(f"{first} and {second}", size=10)
        axes.set(xlim=(2, max(10, len(dendrograms[first]))), xscale="log", ylim=(0, 1.03))
    panels[0].legend(frameon=False, fontsize=9)
    figure.supxlabel("Clusters", size=10)
    figure.supylabel("Fowlkes–Mallows index", size=10)
    return _apply_style(figure)


def encode_svg_uri(figure: Figure) -> str:
    """Return `figure` as an SVG data URI. Equal figures give equal URIs."""
    import matplotlib

    svg = io.BytesIO()
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "uscode"}):
        figure.savefig(svg, format="svg", metadata={"Date": None, "Creator": None})
    return "data:image/svg+xml;base64," + base64.b64encode(svg.getvalue()).decode()


def encode_png_uri(figure: Figure) -> str:
    """Return `figure` as a PNG data URI. Quantizing to 16 colors reduces it to a third of the size."""
    from PIL import Image

    tiff, png = io.BytesIO(), io.BytesIO()
    figure.savefig(tiff, format="tiff", dpi=96)
    Image.open(tiff).convert("RGB").quantize(16, Image.Quantize.FASTOCTREE).save(png, "png")
    return "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()


def _create_figure(
    width_inches: float, height_inches: float, layout: Literal["constrained"] | None = "constrained"
) -> Figure:
    from matplotlib.figure import Figure

    return Figure((width_inches, height_inches), layout=layout)


def _apply_style(figure: Figure) -> Figure:
    """Hide the top and right spines of `figure`, and label logarithmic axes with decimals instead of powers."""
    from matplotlib.ticker import NullFormatter, StrMethodFormatter

    for axes in figure.axes:
        axes.spines[["top", "right"]].set_visible(False)
        axes.tick_params(labelsize=9)
        for axis in (axes.xaxis, axes.yaxis):
            if axis.get_scale() == "log":
                axis.set(major_formatter=StrMethodFormatter("{x:,.10g}"), minor_formatter=NullFormatter())
    return figure
