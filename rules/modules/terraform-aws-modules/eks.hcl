format = 1

rule "eks-module-managed-sizes" {
  module    = "terraform-aws-modules/eks/aws"
  source    = "https://github.com/terraform-aws-modules/terraform-aws-eks"
  within    = "eks_managed_node_groups.*"
  ascending = ["min_size", "desired_size", "max_size"]

  good { eks_managed_node_groups = { web = { min_size = 1, max_size = 3 } } }
  bad { eks_managed_node_groups = { web = { min_size = 3, max_size = 1 } } }
}

rule "eks-module-self-managed-sizes" {
  module    = "terraform-aws-modules/eks/aws"
  source    = "https://github.com/terraform-aws-modules/terraform-aws-eks"
  within    = "self_managed_node_groups.*"
  ascending = ["min_size", "desired_size", "max_size"]

  good { self_managed_node_groups = { web = { desired_size = 2, max_size = 3 } } }
  bad { self_managed_node_groups = { web = { desired_size = 4, max_size = 3 } } }
}

rule "eks-module-service-cidr" {
  module     = "terraform-aws-modules/eks/aws"
  source     = "https://github.com/terraform-aws-modules/terraform-aws-eks"
  argument   = ["service_ipv4_cidr", "cluster_service_ipv4_cidr"]
  format     = "cidr"
  family     = "ipv4"
  min_prefix = 12
  max_prefix = 24

  good { service_ipv4_cidr = "172.20.0.0/16" }
  bad { service_ipv4_cidr = "172.20.0.0/26" }
}
