load_from:
  - python_module:
      module_name: uscode_assets.definitions
      location_name: uscode
