"""The desk's screens. `app` finds each module here by itself."""
