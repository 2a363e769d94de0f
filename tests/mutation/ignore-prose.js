import { PluginKind, declareValuePlugin } from '@stryker-mutator/api/plugin';

const NOT_BEHAVIOUR = ['description', 'types'];

export const strykerPlugins = [
  declareValuePlugin(PluginKind.Ignore, 'prose', {
    shouldIgnore(path) {
      const isProse = path.isObjectProperty() && NOT_BEHAVIOUR.includes(path.node.key.name);
      return isProse ? 'Descriptions and type declarations do not run.' : undefined;
    },
  }),
];
