format = 1

# Web ACLs and rule groups are too large to probe, so their commonest limits are written out here.

rule "waf-scope" {
  resource = ["aws_wafv2_web_acl", "aws_wafv2_rule_group"]
  source   = "https://docs.aws.amazon.com/waf/latest/APIReference/API_CreateWebACL.html"
  argument = "scope"
  one_of   = ["CLOUDFRONT", "REGIONAL"]

  good { scope = "REGIONAL" }
  bad { scope = "GLOBAL" }
}

rule "waf-name" {
  resource    = ["aws_wafv2_web_acl", "aws_wafv2_rule_group"]
  source      = "https://docs.aws.amazon.com/waf/latest/APIReference/API_CreateWebACL.html"
  argument    = "name"
  max_length  = 128
  not_pattern = "[^A-Za-z0-9_-]"
  must        = "hold only letters, digits, dashes and underscores"

  good { name = "shop_front-1" }
  bad { name = "shop.example.com" }
}

rule "waf-metric-name" {
  resource    = ["aws_wafv2_web_acl", "aws_wafv2_rule_group"]
  source      = "https://docs.aws.amazon.com/waf/latest/APIReference/API_VisibilityConfig.html"
  argument    = ["visibility_config.metric_name", "rule.visibility_config.metric_name"]
  max_length  = 128
  not_pattern = "[^A-Za-z0-9_-]"
  must        = "hold only letters, digits, dashes and underscores"

  good {
    visibility_config { metric_name = "shop-front" }
  }
  bad {
    visibility_config { metric_name = "shop front" }
  }
}

rule "waf-description" {
  resource   = ["aws_wafv2_web_acl", "aws_wafv2_rule_group"]
  source     = "https://docs.aws.amazon.com/waf/latest/APIReference/API_CreateWebACL.html"
  argument   = "description"
  max_length = 256

  good { description = "Guards the shop" }
  bad { description = format("%257s", "long") }
}

rule "waf-response-code" {
  resource = ["aws_wafv2_web_acl", "aws_wafv2_rule_group"]
  source   = "https://docs.aws.amazon.com/waf/latest/APIReference/API_CustomResponse.html"
  argument = "rule.action.block.custom_response.response_code"
  min      = 200
  max      = 600

  good {
    rule {
      action {
        block {
          custom_response { response_code = 429 }
        }
      }
    }
  }
  bad {
    rule {
      action {
        block {
          custom_response { response_code = 42 }
        }
      }
    }
  }
}

rule "waf-response-body-type" {
  resource = ["aws_wafv2_web_acl", "aws_wafv2_rule_group"]
  source   = "https://docs.aws.amazon.com/waf/latest/APIReference/API_CustomResponseBody.html"
  argument = "custom_response_body.content_type"
  one_of   = ["APPLICATION_JSON", "TEXT_HTML", "TEXT_PLAIN"]

  good {
    custom_response_body { content_type = "TEXT_HTML" }
  }
  bad {
    custom_response_body { content_type = "text/html" }
  }
}

rule "waf-rate-limit" {
  resource = ["aws_wafv2_web_acl", "aws_wafv2_rule_group"]
  source   = "https://docs.aws.amazon.com/waf/latest/APIReference/API_RateBasedStatement.html"
  argument = "rule.statement.rate_based_statement.limit"
  min      = 10
  max      = 2000000000

  good {
    rule {
      statement {
        rate_based_statement { limit = 100 }
      }
    }
  }
  bad {
    rule {
      statement {
        rate_based_statement { limit = 5 }
      }
    }
  }
}
