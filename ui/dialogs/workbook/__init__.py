"""Link a user’s workbook: pick its result, and mark its inputs."""
