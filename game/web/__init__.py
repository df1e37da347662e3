"""What a browser is served: pages, JSON, exports, the webclient and the desk. Also Discord."""
