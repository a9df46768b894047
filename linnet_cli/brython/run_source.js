// Hands the page's readable modules to the stock Brython, and shows any Python error, since this form is for debugging.
(($B) => {
  const scripts = [...document.querySelectorAll("script[data-module]")];
  const modules = {};
  for (const { dataset, textContent } of scripts) {
    const isPackage = scripts.some((other) => other.dataset.module.startsWith(`${dataset.module}.`));
    modules[dataset.module] = [".py", textContent, [], isPackage];
  }

  $B.show_error = (error) => {
    const traceback = String($B.error_trace($B.exception(error)));
    console.error(traceback);
    const shown = linnetBridge.build(["pre", { class: "trouble", role: "alert", dir: "ltr" }, traceback]);
    Object.assign(shown.style, { maxWidth: "95%", maxHeight: "95%", overflow: "auto", font: "13px monospace" });
    document.querySelector("main").append(shown);
  };

  // "file" keeps a failed import from asking the host for it, and IndexedDB throws in a sandbox.
  $B.protocol = "file";
  $B.$options = $B.parse_options({ indexeddb: false });
  $B.loadBrythonPackage(modules);
  linnetBridge.run = (entry) => $B.runPythonSource(`import ${entry}`, "start");
  linnetBridge.imported = (module, name) => (linnetBridge.run(module), $B.module_getattr($B.imported[module], name));
})(__BRYTHON__);
