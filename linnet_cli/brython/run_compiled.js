// Runs each compiled module when it is first imported. Their names were all checked when packing.
(($B) => {
  $B.unrun = {};

  function load(name) {
    const body = $B.unrun[name];
    if (body && !$B.imported[name]) {
      $B.imported[name] = $B.module.$factory(name);
      body();
    }
    return $B.imported[name];
  }

  $B.$import_from = (module, name, aliases, level, locals) => {
    const found = $B.module_getattr(load(module), name);
    const [scope, alias] = aliases[name] ?? [locals, name];
    scope[alias] = found === $B.NULL ? load(`${module}.${name}`) : found;
  };

  // There is no source for a traceback to quote. `--source` gives a whole one.
  $B.show_error = (error) => console.error(error.args ? `${$B.class_name(error)}: ${error.args[0]}` : error);
  $B.get_option = () => 0;
  linnetBridge.run = load;
})(__BRYTHON__);
