# A worker for --backend cloud. `sayso deploy` builds it. To build it yourself, run `npm run build` first.
FROM node:22-bookworm-slim

# tini reaps the processes that a crashed browser leaves.
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates chromium-headless-shell fonts-liberation fonts-noto-cjk tini \
  && rm -rf /var/lib/apt/lists/*

USER node
WORKDIR /home/node
COPY --chown=node package.json sayso/
COPY --chown=node dist sayso/dist

# What custom steps import, separated by spaces.
ARG PACKAGES=""
RUN cd sayso \
  && npm pkg delete scripts devDependencies workspaces \
  && peers=$(node -p 'Object.entries(require("./package.json").peerDependencies).filter(([name]) => /^@(temporalio|aws-sdk)\//.test(name)).map((peer) => peer.join("@")).join(" ")') \
  && cd .. \
  && npm install --install-links --no-audit --no-fund ./sayso $peers $PACKAGES \
  && rm -rf sayso .npm

ENTRYPOINT ["tini", "--", "node_modules/.bin/sayso"]
CMD ["worker"]
