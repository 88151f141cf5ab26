"""Files for other tools: tables and queries as Parquet or CSV, and networks as GraphML or GEXF."""
