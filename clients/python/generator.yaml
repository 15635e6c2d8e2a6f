# The settings of openapi-python-client. clients/generate runs ruff itself, with the project's rules.
literal_enums: true
post_hooks: []
