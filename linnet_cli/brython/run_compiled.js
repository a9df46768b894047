// Runs each compiled module when it is first imported. Their names were all checked when packing.
(($B) => {
  $B.unrun = {};

  function load(name) {
    if ($B.imported[name]) return $B.imported[name];
    if (!$B.unrun[name]) linnetBridge.addModules?.(); // The maker holds most of its own back, so as to start sooner.
    if (!$B.unrun[name]) throw Error(`This page does not carry ${name}`);
    $B.imported[name] = $B.module.$factory(name);
    $B.unrun[name]();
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
