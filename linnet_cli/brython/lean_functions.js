// Runs in the compiler, not in a page. Brython gives every call a frame and every function a long description, for
// tracebacks and for introspection. A packed game has neither, so a plain function goes without.
(($B) => {
  // Frames also carry the exception in hand, a generator's state, a class's module, the class that super() follows,
  // and any variable that may not have been set.
  const NEEDS_FRAME = /\$B\.count_frames\(|\$B\.(\$raise\(\)|resolve(_local|_global)?\(|\$delete\()|\$is_generator|_b_\.(super|locals|vars|dir)\b|\$class_constructor|\$context_managers/;
  const RETURN = "$B.trace_return_and_leave(frame, ";
  const KEPT_RETURN = "$B.trace_return_and_leave(frame , "; // Spelt apart, so that a function around it leaves it be.
  const DESCRIPTION = /^( *\S+\.\$is_method = true\n)? *(\S+)\.\$function_infos = \['[\w.]+', ('[\w<>]+'), .*?, __file__, ([^]*), _b_\.None, _b_\.None, (\[[\w',]*\]), null, null,\s*\d+, \d+, 3, \[[\w', ]*\], 0, 0, .*\n.*set_func_attrs.*\n(?:.*__annotate__.*\n)? *\2\.ob_type = \$B\.function$/m;
  const written = $B.ast.FunctionDef.prototype.to_js;

  function withoutFrame(script, name) {
    const end = script.lastIndexOf("} catch (err) {", script.indexOf(`${name}.$function_infos =`));
    return (script.slice(0, end) + script.slice(end).replace(/\} catch \(err\) \{[^}]*\}/, ""))
      .replace(/var frame = \[.*\n.*enter_frame.*\n(.*(positions|_frame_obj).*\n)* *try \{/, "")
      .replaceAll(RETURN, "(");
  }

  // With only positional parameters, which is nearly always.
  function briefly(script, name) {
    const start = script.search(new RegExp(`^ *${name}\\.\\$(is_method|function_infos) =`, "m"));
    const described = DESCRIPTION.exec(script.slice(start));
    if (!described) return script;
    const [whole, , , called, defaults, parameters] = described;
    const given = [name, called, parameters, ...(defaults === "_b_.None" ? [] : [defaults])];
    return script.slice(0, start).replace(
      /\([\w, ]*\) \{\n *var locals\n[^]*?var (\w+) = locals = [^]*?args_parser.*\n( *\}\n)?/,
      (_, scope) => `() {\nvar ${scope} = $B.bind(${name}, arguments), locals = ${scope}\n`,
    ) + script.slice(start).replace(whole, () => `$B.def(${given.join(", ")})`);
  }

  $B.ast.FunctionDef.prototype.to_js = function (scopes) {
    let script = written.call(this, scopes);
    const name = new RegExp(`function (${this.name}\\d+)\\(`).exec(script)[1];
    script = NEEDS_FRAME.test(script) ? script.replaceAll(RETURN, KEPT_RETURN) : withoutFrame(script, name);
    return script.includes("_b_.super") ? script : briefly(script.replace(/^ *locals\.ob_type = +locals\.__class__ = .*$/m, ""), name);
  };
})(__BRYTHON__);
