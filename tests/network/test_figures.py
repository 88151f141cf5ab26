"""Truncation of large dendrograms."""

import numpy as np
import pytest
from scipy import sparse

from uscode_platform.network.clustering.linkage import build_citation_dendrogram
from uscode_platform.network.figures import draw_unit_dendrogram


@pytest.mark.parametrize(("related_count", "leaf_count"), [(3, 3), (170, 60)])
def test_large_citation_dendrogram_shows_its_largest_subtree(related_count, leaf_count):
    citation_counts = np.eye(200)
    citation_counts[:related_count, 0] = 1
    headings = ["Related" if index < related_count else "Isolated" for index in range(200)]
    units = [{"number": f"§ {index}", "heading": heading} for index, heading in enumerate(headings)]
    figure = draw_unit_dendrogram(units, build_citation_dendrogram(sparse.csr_array(citation_counts)), "citations", 5)
    assert [text.get_text().split()[-1] for text in figure.axes[0].texts] == ["Related"] * leaf_count
