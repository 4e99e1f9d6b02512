"""What is true of spite combat."""
