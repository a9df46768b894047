// Short ways through the runtime for what compiled code does most. Each gives way to Brython's own function for any
// other case, and tests/runtime holds each to what CPython gives.
(($B, _b_) => {
  const { DICT, NULL, OB_TYPE, jsobj2pyobj, pyobj2jsobj } = $B;
  const { None, list, tuple } = _b_;
  // Brython gives these a meaning of its own on nodes.
  const BRYTHONS_OWN = new Set(
    "addEventListener removeEventListener attrs closest headers query select x y bind unbind get clear".split(" "),
  );
  // What each class holds or inherits. The runtime clears this whenever any class changes: see mends.py.
  const members = ($B.class_members = new Map());

  const isSequence = (value) => value?.ob_type === list || value?.ob_type === tuple;
  const toJs = (value) => (typeof value === "object" || typeof value === "function" ? pyobj2jsobj(value) : value);
  const isPlainJs = (value) => value?.constructor === Object && !value.ob_type && !value[OB_TYPE] && !value[DICT];
  // While all its keys are text, a dictionary is its own properties. Any other key brings in a table, under a symbol.
  const numbered = $B.empty_dict();
  _b_.dict.$setitem(numbered, 0, 0);
  const TABLE = Object.getOwnPropertySymbols(numbered).find((symbol) => symbol.description === "TABLE");
  const isTextKeyed = (value, key) =>
    typeof key === "string" && value?.[OB_TYPE] === _b_.dict && !value[TABLE] && !value[$B.JSOBJ];
  const isNode = (value) => value instanceof Node && !value.ob_type;

  // An instance of a class of the game's, with no say in how its attributes are found.
  const isInstance = (value) =>
    value?.[DICT] &&
    value.tp_name === undefined &&
    value.ob_type?.tp_flags & $B.TPFLAGS.HEAPTYPE &&
    value.ob_type.$getattribute === _b_.object.tp_getattro;

  const isPlainClass = (value) =>
    value?.ob_type === _b_.type && value.tp_flags & $B.TPFLAGS.HEAPTYPE && value.tp_new === _b_.object.tp_new;

  // Whether a class's member is sure to give way to an instance's own.
  const yields = (found) => found === NULL || found === None || typeof found !== "object";

  function member(type, name) {
    const known = members.get(type) ?? members.set(type, new Map()).get(type);
    return known.get(name) ?? known.set(name, $B.search_in_mro(type, name, NULL)).get(name);
  }

  function shorten(name, shortcut) {
    $B[name] = shortcut($B[name]);
  }

  shorten("$getattr_pep657", (long) => (value, name, position) => {
    if (isInstance(value)) {
      const found = member(value.ob_type, name);
      if (yields(found) && Object.hasOwn(value[DICT], name)) return value[DICT][name];
      if (found.ob_type === _b_.property && found.prop_get?.ob_type === $B.function) return found.prop_get(value);
    } else if (isPlainJs(value) || (isNode(value) && !BRYTHONS_OWN.has(name))) {
      const found = value[name];
      if (found !== undefined && typeof found !== "function") return jsobj2pyobj(found);
    }
    return long(value, name, position);
  });

  shorten("$setattr1", (long) => (value, name, given, position) => {
    if (isInstance(value) && value.ob_type.tp_setattro === _b_.object.tp_setattro) {
      if (given !== undefined && yields(member(value.ob_type, name))) return void (value[DICT][name] = given);
    }
    long(value, name, given, position);
  });

  shorten("call_attr", (long) => (value, name, position, ...given) => {
    if (isInstance(value)) {
      const found = Object.hasOwn(value[DICT], name) ? NULL : member(value.ob_type, name);
      if (found.ob_type === $B.function) return found(value, ...given);
    } else if (name === "append" && value?.ob_type === list && given.length === 1 && !given[0]?.$kw) {
      return value.push(given[0]), None;
    } else if (isPlainJs(value) || (isNode(value) && !BRYTHONS_OWN.has(name))) {
      if (typeof value[name] === "function" && !value[name].ob_type) {
        let result;
        try {
          result = value[name](...given.map(toJs));
        } catch (error) {
          throw $B.exception(error);
        }
        return value instanceof Node ? jsobj2pyobj(result ?? None) : jsobj2pyobj(result);
      }
    }
    // Brython finds these two out by raising an exception.
    if (name === "get" && isTextKeyed(value, given[0]) && given.length < 3 && !given.at(-1)?.$kw) {
      return Object.hasOwn(value, given[0]) ? value[given[0]] : given.length > 1 ? given[1] : None;
    }
    if (name === "join" && typeof value === "string" && given.length === 1 && isSequence(given[0])) {
      if (given[0].every((piece) => typeof piece === "string")) return given[0].join(value);
    }
    return long(value, name, position, ...given);
  });

  shorten("$bool", (long) => (value) => {
    if (value === true || value === false) return value;
    return value === None ? false : isSequence(value) ? value.length > 0 : long(value);
  });

  // Whole numbers, for as long as JavaScript's are exact. Adding 0 makes 0 of -0.
  const SUMS = {
    __add__: (left, right) => left + right,
    __sub__: (left, right) => left - right,
    __mul__: (left, right) => left * right + 0,
    __floordiv__: (left, right) => (left - SUMS.__mod__(left, right)) / right + 0,
    __mod__: (left, right) => (left % right) + right * (left % right * right < 0) + 0,
  };
  Object.assign(SUMS, { "+=": SUMS.__add__, "-=": SUMS.__sub__ });
  const sum = (operator, left, right) => typeof left === "number" && typeof right === "number" && SUMS[operator]?.(left, right);

  shorten("rich_op", (long) => (operator, left, right) => {
    const result = sum(operator, left, right);
    return Number.isSafeInteger(result) ? result : long(operator, left, right);
  });

  shorten("augm_assign", (long) => (left, operator, right) => {
    const result = sum(operator, left, right);
    return Number.isSafeInteger(result) ? result : long(left, operator, right);
  });

  shorten("$call_with_position", () => (callable, position, ...given) => {
    if (callable === _b_.len && given.length === 1) {
      if (typeof given[0] === "string" || Array.isArray(given[0])) return given[0].length;
    } else if (isPlainClass(callable) && member(callable, "__init__").ob_type === $B.function) {
      const made = { ob_type: callable };
      $B.init_dict(made);
      member(callable, "__init__")(made, ...given);
      return made;
    }
    return $B.$call(callable, ...given);
  });

  shorten("$is", (long) => (left, right) => (right === None ? left === None : long(left, right)));

  shorten("rich_comp", (long) => (operator, left, right) => {
    const simple = (typeof left === "string" || typeof left === "number") && (typeof right === typeof left || right === None);
    if (simple && operator === "__eq__") return left === right;
    return simple && operator === "__ne__" ? left !== right : long(operator, left, right);
  });

  shorten("$getitem", (long) => (value, key, position) => {
    if (typeof key === "number" && isSequence(value) && value[key] !== undefined) return value[key];
    if (typeof key === "number" && Array.isArray(value) && !value.ob_type && value[key] !== undefined) return jsobj2pyobj(value[key]);
    return isTextKeyed(value, key) && Object.hasOwn(value, key) ? value[key] : long(value, key, position);
  });

  shorten("$is_member", (long) => (item, among) => {
    if (isTextKeyed(among, item)) return Object.hasOwn(among, item);
    const simple = typeof item === "string" || typeof item === "number";
    if (simple && (isSequence(among) || (Array.isArray(among) && !among.ob_type))) {
      if (among.every((each) => typeof each === typeof item)) return among.includes(item);
    }
    return long(item, among);
  });

  // Brython's own iterators end by raising StopIteration, which is slow.
  shorten("make_js_iterator", (long) => (value, ...where) => (isSequence(value) ? value.values() : long(value, ...where)));

  shorten("unpacker", (long) => (value, count, starred, ...rest) => {
    if (starred || !isSequence(value) || value.length !== count) return long(value, count, starred, ...rest);
    const items = [...value];
    let next = 0;
    return { read_one: () => items[next++] };
  });

  const unpack = list.$unpack, int = _b_.int.$factory;
  list.$unpack = (value) => (isSequence(value) ? $B.$list([...value]) : unpack(value));
  _b_.int.$factory = (...given) => (given.length === 1 && Number.isSafeInteger(given[0]) ? given[0] : int(...given));

  // Brython's own would also put a zero-width space before each combining accent.
  const str = _b_.str.$factory;
  _b_.str.$factory = function (value) {
    if (arguments.length !== 1) return str(...arguments);
    if (value instanceof String && value.ob_type === _b_.str) return value;
    return typeof value === "string" || Number.isSafeInteger(value) ? `${value}` : str(value);
  };
})(__BRYTHON__, __BRYTHON__.builtins);
