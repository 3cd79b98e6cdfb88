format = 1

rule "tke-module-ranges" {
  module   = "terraform-tencentcloud-modules/tke/tencentcloud"
  source   = "https://github.com/terraform-tencentcloud-modules/terraform-tencentcloud-tke"
  argument = ["cluster_cidr", "cluster_service_cidr"]
  format   = "cidr"
  family   = "ipv4"

  good { cluster_cidr = "172.20.0.0/16" }
  bad { cluster_cidr = "172.20.0.0" }
}
