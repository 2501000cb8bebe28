"""What the cogs share: replies, failures, durable components and rendering."""
