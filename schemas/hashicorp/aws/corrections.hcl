format = 1

# 3.75 and 3.76 gained the S3 resources of 4.0.
unfinished = [3]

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
