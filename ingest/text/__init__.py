"""From a page's words to its headings, rules and Answer paragraphs."""
