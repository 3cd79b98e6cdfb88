format = 1

corrections = [
  {
    reason = "This `id` is a real argument, but has no description to tell it from the implicit one."
    from   = "string computed"
    to     = "string optional+computed"
    members = {
      "resource aws_elasticache_reserved_cache_node.id" = ">= 5.70.0"
    }
  },
]
