"""`campaign.funnel`, in the library."""
