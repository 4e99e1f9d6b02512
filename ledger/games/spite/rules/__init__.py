"""The rules of spite combat."""
