import { text } from "node:stream/consumers";
import { servePages } from "../../support/server.ts";

const ID = "111122223333";
export const REGISTRY = `${ID}.dkr.ecr.example.test`;

const xml = (fields) =>
  Object.entries(fields)
    .map(([name, value]) => `<${name}>${inside(value)}</${name}>`)
    .join("");
function inside(value) {
  if (Array.isArray(value)) return value.map((member) => xml({ member })).join("");
  return typeof value === "object" ? xml(value) : String(value).replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

const subnet = (id, isPublic) =>
  `<item><subnetId>${id}</subnetId><availabilityZone>us-east-1a</availabilityZone><cidrBlock>10.0.0.0/24</cidrBlock><mapPublicIpOnLaunch>${isPublic}</mapPublicIpOnLaunch></item>`;
const routes = (id, target) =>
  `<item><routeTableId>rtb-${id}</routeTableId><associationSet><item><subnetId>${id}</subnetId></item></associationSet><routeSet><item><destinationCidrBlock>0.0.0.0/0</destinationCidrBlock>${target}</item></routeSet></item>`;
const EC2 = {
  DescribeVpcs: "<vpcSet><item><vpcId>vpc-0a1b2c3d</vpcId><cidrBlock>10.0.0.0/16</cidrBlock></item></vpcSet>",
  DescribeSubnets: `<subnetSet>${subnet("subnet-aaaa1111", true)}${subnet("subnet-bbbb2222", false)}</subnetSet>`,
  DescribeRouteTables: `<routeTableSet>${routes("subnet-aaaa1111", "<gatewayId>igw-1</gatewayId>")}${routes("subnet-bbbb2222", "<natGatewayId>nat-1</natGatewayId>")}</routeTableSet>`,
  DescribeVpnGateways: "<vpnGatewaySet/>",
};

const refuse = (name, message) => {
  throw Object.assign(new Error(message), { name });
};

/**
 * Stands in for an AWS account with one VPC, as far as CDK's command calls it. A stack is made at once, and none of its
 * resources is, but that a repository is there once a stack has it. A role's name becomes the key of whoever assumes it.
 */
export async function serveAccount() {
  const [calls, stacks, changeSets, objects] = [[], new Map(), new Map(), new Map()];
  const nameOf = (stack) => stack.split("/")[1] ?? stack;
  const stackOf = (name) =>
    stacks.get(nameOf(name)) ?? refuse("ValidationError", `Stack with id ${name} does not exist`);
  const idOf = (name) => `arn:aws:cloudformation:us-east-1:${ID}:stack/${nameOf(name)}/1`;
  const now = () => new Date().toISOString();

  const query = {
    GetCallerIdentity: () => ({ Account: ID, Arn: `arn:aws:iam::${ID}:user/deployer` }),
    AssumeRole: ({ RoleArn }) => ({
      Credentials: {
        ...{ AccessKeyId: RoleArn.split("/")[1], SecretAccessKey: "dummy", SessionToken: "dummy" },
        Expiration: new Date(Date.now() + 3_600_000).toISOString(),
      },
    }),
    DescribeStacks({ StackName }) {
      const Outputs = Object.entries(stackOf(StackName).Outputs ?? {}).map(([OutputKey, { Value }]) => ({
        OutputKey,
        OutputValue: typeof Value === "string" ? Value : OutputKey.toLowerCase(),
      }));
      const stack = { StackName: nameOf(StackName), StackId: idOf(StackName), StackStatus: "CREATE_COMPLETE" };
      return { Stacks: [{ ...stack, CreationTime: now(), Outputs }] };
    },
    GetTemplate: ({ StackName }) => ({ TemplateBody: JSON.stringify(stackOf(StackName)) }),
    CreateChangeSet({ StackName, TemplateBody, TemplateURL }) {
      const template = TemplateBody ?? objects.get(TemplateURL.split("/").at(-1));
      // CDK's own template comes as YAML.
      const bootstrap = { Outputs: { BootstrapVersion: { Value: "99" }, BucketName: { Value: "assets" } } };
      changeSets.set(nameOf(StackName), StackName === "CDKToolkit" ? bootstrap : JSON.parse(template));
      return { Id: `changes/${nameOf(StackName)}`, StackId: idOf(StackName) };
    },
    DescribeChangeSet: ({ StackName, ChangeSetName }) => ({
      ...{ StackName, StackId: idOf(StackName), ChangeSetName, ChangeSetId: `changes/${nameOf(StackName)}` },
      ...{ Status: "CREATE_COMPLETE", ExecutionStatus: "AVAILABLE", CreationTime: now() },
      Changes: [{ Type: "Resource" }],
    }),
    ExecuteChangeSet: ({ StackName }) => void stacks.set(nameOf(StackName), changeSets.get(nameOf(StackName))),
    DeleteStack: ({ StackName }) => void stacks.delete(nameOf(StackName)),
    DescribeStackEvents: () => ({ StackEvents: [] }),
    DescribeEvents: () => ({ OperationEvents: [] }),
    DeleteChangeSet() {},
    UpdateTerminationProtection() {},
  };
  const hasRepository = (name) => JSON.stringify([...stacks.values()]).includes(`"RepositoryName":"${name}"`);
  const json = {
    GetParameter: () => (stacks.has("CDKToolkit") ? { Parameter: { Value: "99" } } : refuse("ParameterNotFound")),
    DescribeRepositories: ({ repositoryNames: [name] }) =>
      hasRepository(name)
        ? { repositories: [{ repositoryUri: `${REGISTRY}/${name}` }] }
        : refuse("RepositoryNotFoundException"),
    DescribeImages: () => refuse("ImageNotFoundException"),
    GetAuthorizationToken: () => ({
      authorizationData: [{ authorizationToken: btoa("AWS:dummy"), proxyEndpoint: `https://${REGISTRY}` }],
    }),
  };

  const server = await servePages({});
  server.server.removeAllListeners("request").on("request", async (request, response) => {
    const [{ method, url, headers }, body] = [request, await text(request)];
    const [, caller, service] = /Credential=([^/]+)\/\d+\/[^/]+\/([^/]+)/.exec(headers.authorization) ?? [];
    if (service === "s3") {
      if (method === "PUT") objects.set(url.split("?")[0].split("/").at(-1), withoutChunks(body));
      calls.push({ action: `S3 ${method}`, caller });
      return response.end(method === "PUT" ? "" : "<R/>");
    }
    const target = headers["x-amz-target"]?.split(".")[1];
    const input = target ? JSON.parse(body) : Object.fromEntries(new URLSearchParams(body));
    const action = target ?? input.Action;
    calls.push({ action, caller, stack: input.StackName && nameOf(input.StackName) });
    if (EC2[action]) return response.end(`<R>${EC2[action]}</R>`);
    try {
      const output = ((target ? json : query)[action] ?? refuse("AccessDenied", `No ${action} here`))(input) ?? {};
      response.end(target ? JSON.stringify(output) : xml({ [`${action}Response`]: { [`${action}Result`]: output } }));
    } catch ({ name, message }) {
      const error = { ErrorResponse: { Error: { Code: name, Message: message } } };
      response.writeHead(400).end(target ? JSON.stringify({ __type: name, message }) : xml(error));
    }
  });
  return { url: server.url, close: server.close, calls, stacks };
}

/** An upload may be framed in chunks, with a checksum after them. */
const withoutChunks = (body) => body.replace(/(^|\r\n)[\da-f]+\r\n(x-amz-checksum[\s\S]*)?/g, "");
