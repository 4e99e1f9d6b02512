"""`campaign.story_points`, in the library."""
