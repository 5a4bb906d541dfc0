// Installs the optional peers too, which the type checker and test:services need.
import { hasPeers, installDependencies, isOutOfDate } from "./install.mjs";

if (!hasPeers() || isOutOfDate()) installDependencies({ peers: true });
