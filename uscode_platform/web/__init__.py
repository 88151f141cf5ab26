"""The web application and the JSON API. They parse a request, call the query package and render the result."""
