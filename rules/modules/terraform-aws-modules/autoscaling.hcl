format = 1

rule "autoscaling-module-size" {
  module    = "terraform-aws-modules/autoscaling/aws"
  source    = "https://github.com/terraform-aws-modules/terraform-aws-autoscaling"
  ascending = ["min_size", "desired_capacity", "max_size"]

  good {
    min_size = 1
    max_size = 3
  }
  bad {
    min_size = 3
    max_size = 1
  }
}
