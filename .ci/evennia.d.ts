// What the webclient uses of the global that Evennia's own evennia.js defines.
declare const Evennia: {
  debug: boolean;
  init(options: { emitter: { emit(name: string, args: any[], kwargs: any): void } }): void;
  connect(): void;
  msg(name: string, args: unknown[], kwargs: object): void;
};
