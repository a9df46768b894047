// Runs each compiled module when it is first imported. Their names were all checked when packing.
(($B) => {
  const { None } = $B.builtins;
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

  // What lean_functions.js leaves of a function's description and of its arguments' parsing.
  $B.def = (action, name, parameters, defaults = None) => {
    action.ob_type = $B.function;
    action.$function_infos = ["", name, name, "", defaults, None, None, parameters, null, null, parameters.length, 1, 3, [], 0, 0];
  };
  $B.bind = (action, given) => {
    const { 4: defaults, 7: parameters } = action.$function_infos, locals = {};
    const count = parameters.length, required = count - (defaults.length ?? 0);
    if (given.length > count || given.length < required || given[given.length - 1]?.$kw) return $B.args_parser(action, given);
    for (let place = 0; place < count; place++) locals[parameters[place]] = place < given.length ? given[place] : defaults[place - required];
    return locals;
  };
  // Plain functions have no frame, and Brython expects there to be one.
  $B.enter_frame(["", {}, "", {}], "", 1);

  // There is no source for a traceback to quote. `--source` gives a whole one.
  $B.show_error = (error) => console.error(error.args ? `${$B.class_name(error)}: ${error.args[0]}` : error);
  $B.get_option = () => 0;
  linnetBridge.run = load;
  linnetBridge.imported = (module, name) => $B.module_getattr(load(module), name);
})(__BRYTHON__);
