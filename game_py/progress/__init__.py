"""What a learner knows of each pair: the policy on values, and apart from it what storage keeps."""
