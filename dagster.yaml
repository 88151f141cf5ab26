# Dagster's own records (runs, events, partitions, schedules) go in SQLite files in $USCODE_HOME/dagster, so that
# `dagster dev`, `uscode ui` and `uscode build` all show the same history.
storage:
  custom:
    module: uscode_assets.storage
    class: SqliteInHome

telemetry:
  enabled: false
