"""Building the application's URLs."""

from dataclasses import dataclass
from urllib.parse import quote, urlencode


@dataclass(frozen=True)
class UrlBuilder:
    """Builds URLs that keep the `release` that the request selected, if any."""

    release: str | None = None

    def __call__(self, path: str, /, **parameters: object) -> str:
        """Return the URL of `path` with those `parameters` that are not None. A provision's path is its identifier."""
        values = {name: value for name, value in ({"release": self.release} | parameters).items() if value is not None}
        query = urlencode(values, doseq=True, safe="/") if values else ""
        return f"{quote(path)}?{query}" if query else quote(path)
