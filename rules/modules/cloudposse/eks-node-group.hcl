format = 1

rule "node-group-module-size" {
  module    = "cloudposse/eks-node-group/aws"
  source    = "https://github.com/cloudposse/terraform-aws-eks-node-group"
  ascending = ["min_size", "desired_size", "max_size"]

  good {
    min_size     = 1
    desired_size = 2
    max_size     = 3
  }
  bad {
    min_size     = 1
    desired_size = 4
    max_size     = 3
  }
}
