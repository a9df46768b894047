"""Passages of brython.js that are wrong or slow, and what stands in their place."""

from linnet_cli.brython.stock import Passage

# These are mended in the readable form too, since users' text would meet them.
WRONG_PASSAGES = (
    # slice(6) lost its 6, since `args` is `arguments`, and so changes with `start`.
    Passage("start=_b_.None\nstop=args[0]\nstep=_b_.None\nbreak", "\nstep", instead="stop=args[0]\nstart=_b_.None"),
    # partition and endswith counted an emoji as one letter in one place, and as two in another.
    Passage(
        "return _b_.tuple.$factory([chars.slice(0,i)",
        "\n",
        instead="return $B.fast_tuple([$B.String(_self.slice(0,i)),sep,$B.String(_self.slice(i+sep.length))])}",
    ),
    Passage(
        "suffix=suffix.ob_type ? suffix.$brython_value :suffix",
        "{return true}",
        instead="if(s.join('').endsWith(to_string(suffix)))",
    ),
    # casefold looked up the letter, in a table of numbers.
    Passage("cf=$B.unicode_casefold[char]", "\n", instead="cf=$B.unicode_casefold[char.codePointAt(0)]"),
)
# The same work, done more quickly. Brython does the first two for some two hundred types as it starts.
SLOW_PASSAGES = (
    # A class with one base needs no merge to find its order.
    Passage(
        "var bases=cls.tp_bases,seqs=[]",
        "var bases=cls.tp_bases,seqs=[]",
        instead="if(cls.tp_bases.length==1 && cls.tp_bases[0]?.tp_mro?.at(-1)===_b_.object)"
        "{return[cls,...cls.tp_bases[0].tp_mro]}\n",
    ),
    # A type has few of the sixty slots, so go through its own.
    Passage(
        "for(var slot in $B.wrapper_methods){",
        "$B.make_getattr(cls)}",
        instead="""var order=$B.slot_order ??=new Map(Object.keys($B.wrapper_methods).map((slot,at)=>[slot,at]))
for(var slot of Object.keys(cls).filter(slot=>order.has(slot)&& cls[slot]).sort((a,b)=>order.get(a)-order.get(b))){
$B.wrapper_methods[slot](cls,slot)}
for(let slot of['tp_descr_get','tp_descr_set','tp_iter','tp_call','tp_new','tp_init','tp_setattro']){
if(! cls[slot]){cls[slot]=(cls.tp_mro.find(base=>base!==cls && Object.hasOwn(base,slot))??{[slot]:$B.NULL})[slot]}}
""",
    ),
    # Texts and whole numbers are in JavaScript's own order.
    Passage(
        "if(func===_b_.None && self.$cl===_b_.str){",
        "cmp=reverse ?\n",
        instead="if(func===_b_.None &&(self.$cl===_b_.str ||self.$cl===_b_.int)){"
        "cmp=(a,b)=>(a < b ?-1 :a > b ? 1 :0)*(reverse ?-1 :1)}else{\n",
    ),
    Passage("$B.$TimSort(self,cmp)", "\n", instead="self.sort(cmp)"),
    # shortcuts.js remembers what classes hold. Every change to a class, however it is spelt, ends here.
    Passage(
        "switch(attr){case '__call__':\nreset_call(kls)",
        "switch(attr){",
        instead="$B.class_members?.clear()\n",
    ),
)
