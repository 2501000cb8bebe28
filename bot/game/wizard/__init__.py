"""One wizard engine. A flow describes its pages as plain data; `chat` draws them."""
