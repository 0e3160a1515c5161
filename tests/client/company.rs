//! Company context from an MCP server.
